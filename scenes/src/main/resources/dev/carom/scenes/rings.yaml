# The stones bounce off each other, which keeps the ring smooth. The moon's pull clears a gap and ruffles its edges.
title: A ring of bouncing stones, and a moon that clears a gap in it
dt: 1/60
scaling: balls

attraction: {G: 1}
material: {restitution: 0.5}

balls:
  - {name: planet, at: [0, 0], radius: 10, mass: 10000, color: burlywood}
  - {name: moon, at: [28, 0], velocity: [0, 18.9], radius: 0.9, mass: 6, color: white}

fill:
  - count: 6000
    radius: [0.06, 0.12]
    density: 0.002
    region: {center: [0, 0], radius: [18, 36]}
    orbit: counterclockwise
    speed: [0, 0.1]
    color: wheat

view:
  size: [860, 860]
  follow: planet
  region: {min: [-39, -39], max: [39, 39]}
