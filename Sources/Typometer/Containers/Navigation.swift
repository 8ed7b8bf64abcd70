struct BarContent {}
