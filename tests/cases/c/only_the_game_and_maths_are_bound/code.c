int counter;
static int Hidden(void) { return 1; }
int Shown(void) { return Hidden(); }
