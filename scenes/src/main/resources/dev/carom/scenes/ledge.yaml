# Lengths are the sprite's pixels. The scene starts with no balls: each click adds one.
title: Drop a cat on a ledge
dt: 1/60
gravity: [0, -9.8]

bounds:
  min: [0, 0]
  max: [160, 120]
  edges: {type: open, bottom: remove}  # a cat that misses is removed once it is out of sight

shapes:
  - {name: platform, polygon: [[30, 10], [130, 10], [130, 15], [30, 15]], color: saddlebrown}

view:
  size: [800, 600]
  background: skyblue
  speed: 3
  caption: Click above the platform to drop a cat on it
  # With no friction nothing can turn the cat, so it stays upright. Its picture is looked for beside this file, and
  # then among the built-in ones.
  click: {name: cat, radius: 8, sprite: cat.png, restitution: 0, friction: 0}
