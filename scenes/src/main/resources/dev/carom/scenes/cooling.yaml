# Where the gas happens to be denser it collides more, cools faster and loses pressure, so more gas flows in.
title: An inelastic gas cools and clumps
dt: 1/60

bounds:
  packing: 0.2
  edges: periodic

material: {restitution: 0.7}

fill:
  - count: 10000
    radius: 0.5
    mass: 1
    temperature: 100

view:
  size: [860, 860]
  speed: 2
