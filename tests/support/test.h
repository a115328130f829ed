/* cmocka, with the headers that it needs first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test that has no use for cmocka's fixture. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))
