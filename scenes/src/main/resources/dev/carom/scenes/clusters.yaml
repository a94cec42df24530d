# The clumps cover a thousandth of the 4,000 diameters square that they lie in, so a dense grid over all of it is
# nearly all empty cells. They are cold, so that they stay clumps for thousands of steps.
title: Twelve dense clumps in a vast, empty plane
dt: 1/60

# With no bounds the plane is open. The balls cover half of each disc.
fill:
  - {count: 834, temperature: 0.01, region: {center: [-1950, -1400], radius: 20.5}}
  - {count: 834, temperature: 0.01, region: {center: [-1500, 1750], radius: 20.5}}
  - {count: 834, temperature: 0.01, region: {center: [-1250, 150], radius: 20.5}}
  - {count: 834, temperature: 0.01, region: {center: [-800, -1950], radius: 20.5}}
  - {count: 833, temperature: 0.01, region: {center: [-450, -700], radius: 20.5}}
  - {count: 833, temperature: 0.01, region: {center: [-200, 1100], radius: 20.5}}
  - {count: 833, temperature: 0.01, region: {center: [350, 1950], radius: 20.5}}
  - {count: 833, temperature: 0.01, region: {center: [500, 100], radius: 20.5}}
  - {count: 833, temperature: 0.01, region: {center: [900, -1350], radius: 20.5}}
  - {count: 833, temperature: 0.01, region: {center: [1300, 950], radius: 20.5}}
  - {count: 833, temperature: 0.01, region: {center: [1850, -1800], radius: 20.5}}
  - {count: 833, temperature: 0.01, region: {center: [1950, -250], radius: 20.5}}
