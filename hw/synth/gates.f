gates.v
