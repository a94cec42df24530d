# The scene that sleep is measured on: only the balls near the stream are awake. It is timed from step 1,801 to 3,000.
title: A trickle of balls falls on a sleeping pile
dt: 1/60
gravity: [0, -10]

bounds:
  min: [0, 0]
  max: [100, 200]
  edges: {top: open}

material: {restitution: 0.2, friction: 0.5}

fill:
  - count: 10000
    radius: [0.4, 0.6]
    density: 1
    region: {max: [100%, 200%]}
    arrange: square
    columns: 76
    jitter: 0.9

emitters:
  - {at: [50, 105], velocity: [3, 0], radius: 0.5, density: 1, rate: 2, start: 25}

view:
  size: [480, 900]
  color_by: sleep
  caption: The stream starts at t = 25
