# The stones bounce off each other, which keeps the ring smooth. The moon's pull clears a gap and ruffles its edges.
# The moon is nearly as large as the reach of its pull, so that no heap of stones gathers on it.
title: A ring of bouncing stones, and a moon that clears a gap in it
dt: 1/20
scaling: balls

attraction: {G: 1}
material: {restitution: 0.3}

balls:
  - {name: planet, at: [0, 0], radius: 6, mass: 10000, color: burlywood}
  - {name: moon, at: [28, 0], velocity: [0, 18.9], radius: 2.2, mass: 20, color: white}

fill:
  - count: 6000
    radius: [0.1, 0.16]
    density: 0.001
    region: {center: [0, 0], radius: [17, 39]}
    orbit: counterclockwise
    speed: [0, 0.1]
    color: wheat

view:
  size: [860, 860]
  follow: planet
  region: {min: [-50, -50], max: [50, 50]}
  speed: 3
