# Lengths are pixels: the bounds are as large as the window.
title: Ten red balls bouncing in a window
dt: 1/60

bounds:
  min: [0, 0]
  max: [800, 600]

fill:
  - count: 10
    radius: 20
    color: red
    speed: [120, 300]  # 2 to 5 pixels a frame, each in a random direction

view:
  size: [800, 600]
  background: white
