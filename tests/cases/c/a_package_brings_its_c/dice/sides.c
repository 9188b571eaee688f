int Sides(void) { return 6; }
