# The cloud starts smooth. Where chance has made it denser it slows more, and gathers into clumps and threads.
title: An expanding cloud gathers into clumps
dt: 1/120
scaling: balls

attraction: {G: 1, softening: 0.15}
collisions: none

fill:
  - count: 20000
    radius: 0.005
    mass: 0.005
    region: {center: [0, 0], radius: 10}
    expansion: 0.55
    color: lightskyblue

view:
  camera: fit
  glow: true
  speed: 0.75
