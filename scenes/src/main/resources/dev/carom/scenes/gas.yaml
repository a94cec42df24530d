# The scene that Carom's speed is measured on. A ball is hit about once in 8 steps.
title: A gas of equal balls in a square box
dt: 1/60

bounds:
  packing: 0.3      # a square that the balls cover this much of
  edges: walls      # or periodic, open, remove

material: {restitution: 1}

fill:
  - count: 10000
    radius: 0.5
    mass: 1
    temperature: 9  # the mean kinetic energy of a ball
