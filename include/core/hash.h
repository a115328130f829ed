/* A 64-bit hash (FNV-1a) that is fed value by value, so it is the same on every machine. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_number(uint64_t hash, uint64_t number);
