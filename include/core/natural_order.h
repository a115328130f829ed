/* The order in which people expect names. */
#pragma once

/* As strcmp(), but numbers go by their value, so that 2 is before 10, and ASCII letters by the
 * alphabet, whatever their case. Only the very same names are equal. */
int natural_compare(const char *a, const char *b);
