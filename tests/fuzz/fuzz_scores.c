#include "store/scores.h"
#include "stored.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_stored_format(&SCORES_FORMAT, (Text){(const char *)bytes, size});
    return 0;
}
