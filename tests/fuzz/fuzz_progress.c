#include "store/progress.h"
#include "stored.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_stored_format(&PROGRESS_FORMAT, (Text){(const char *)bytes, size});
    return 0;
}
