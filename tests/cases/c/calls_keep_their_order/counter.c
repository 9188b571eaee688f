static _Thread_local int count;

void Reset(void) { count = 0; }
int Next(void) { return ++count; }
