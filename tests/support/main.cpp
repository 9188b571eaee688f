#include "tests/support/test.h"

// The linker takes this only for a program with no main of its own. One that needs a QApplication has one.
int main(int argc, char** argv)
{
    return tidepool::runTests(argc, argv);
}
