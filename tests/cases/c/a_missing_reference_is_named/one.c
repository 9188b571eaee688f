int Absent(void);
int One(void) { return Absent(); }
