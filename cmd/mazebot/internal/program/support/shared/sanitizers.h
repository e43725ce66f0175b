// Options for the sanitizers, which cannot read the environment in a sandbox. A leak
// harms no answer, and a sandbox does not let them change the limit on core dumps.
#ifdef __cplusplus
extern "C" {
#endif
const char *__asan_default_options(void) { return "detect_leaks=0:disable_coredump=0"; }
const char *__ubsan_default_options(void) { return "disable_coredump=0"; }
#ifdef __cplusplus
}
#endif
