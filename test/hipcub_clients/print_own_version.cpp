// A host program that tells crosscub from hipCUB, and prints its version.
#include <cstdio>
#include <hipcub/hipcub_version.hpp>

#if CROSSCUB_VERSION < 100
#error "This is not crosscub 0.1 or later."
#endif

int main() {
  printf("%d %d.%d.%d\n", CROSSCUB_VERSION, CROSSCUB_VERSION_MAJOR, CROSSCUB_VERSION_MINOR,
         CROSSCUB_VERSION_PATCH);
}
