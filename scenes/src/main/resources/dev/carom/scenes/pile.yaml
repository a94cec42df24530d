# The scene that the speed of lasting contacts is measured on. It has settled by step 900.
title: Ten thousand balls fall into a pile
dt: 1/60
gravity: [0, -10]

bounds:
  min: [0, 0]
  max: [100, 200]
  edges: {top: open}  # the side walls go up without end

material: {restitution: 0.2, friction: 0.5}

fill:
  - count: 10000
    radius: [0.4, 0.6]
    density: 1
    arrange: square
    columns: 76
    jitter: 0.9       # of the room that the largest ball has at its site

view:
  size: [480, 900]
