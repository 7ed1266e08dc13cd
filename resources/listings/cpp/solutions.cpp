long long solutions = 0;
