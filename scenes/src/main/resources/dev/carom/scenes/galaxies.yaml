# Each galaxy is a heavy core in a disc of stars. They pass with their spins, which draws out long tails. The stars
# that they fling away take their energy, so they fall back and merge.
title: Two galaxies pass, throw out tails and merge
dt: 1/24
scaling: balls

attraction: {G: 1, softening: 0.6}
collisions: none

balls:
  - {name: blue_core, at: [-8, 5], velocity: [0.2, 0], radius: 0.02, mass: 0.9, color: white}
  - {name: gold_core, at: [8, -5], velocity: [-0.2, 0], radius: 0.02, mass: 0.9, color: white}

fill:
  - name: blue
    count: 10000
    radius: 0.002
    mass: 0.00012
    region: {center: [-8, 5], radius: 5}
    falloff: 1.2
    orbit: clockwise
    speed: [0, 0.15]
    velocity: [0.2, 0]
    color: lightskyblue
  - name: gold
    count: 10000
    radius: 0.002
    mass: 0.00012
    region: {center: [8, -5], radius: 5}
    falloff: 1.2
    orbit: clockwise
    speed: [0, 0.15]
    velocity: [-0.2, 0]
    color: sandybrown

view:
  region: {min: [-32, -18], max: [32, 18]}
  glow: true
  speed: 2.5
