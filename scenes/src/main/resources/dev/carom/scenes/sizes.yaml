# A grid with cells wide enough for the largest ball has thousands of the smallest in each. Here each doubling of the
# radius has a quarter as many balls, so that all sizes cover about the same area.
title: Balls with radii from 1 to 100, many small and few large
dt: 1/60

bounds:
  packing: 0.3

# Fills that share a region are mixed. At one temperature the small balls are fast and the large ones slow.
fill:
  - {count: 7500, radius: [1, 2], density: 1, temperature: 200, color: lightskyblue}
  - {count: 1875, radius: [2, 4], density: 1, temperature: 200, color: turquoise}
  - {count: 469, radius: [4, 8], density: 1, temperature: 200, color: lightgreen}
  - {count: 118, radius: [8, 16], density: 1, temperature: 200, color: khaki}
  - {count: 29, radius: [16, 32], density: 1, temperature: 200, color: orange}
  - {count: 7, radius: [32, 64], density: 1, temperature: 200, color: tomato}
  - {count: 1, radius: [64, 100], density: 1, temperature: 200, color: crimson}
  # In a fill of its own, since --balls leaves every fill at least one ball.
  - {count: 1, radius: 100, density: 1, temperature: 200, color: crimson}
