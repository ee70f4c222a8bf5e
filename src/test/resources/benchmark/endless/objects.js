class Point { #x = 1; y = 2; get x() { return this.#x; } } for (;;) new Point().x;
