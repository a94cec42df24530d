# The grain starts at rest. Blows from all sides never quite cancel, so it wanders, with on average the same
# kinetic energy as one molecule.
title: "Brownian motion: a heavy grain jostled by a gas of light molecules"
dt: 1/60

bounds:
  min: [0, 0]
  max: [160, 90]

balls:
  - {name: grain, at: [50%, 50%], radius: 5, mass: 25, color: gold}

fill:
  - name: molecules
    count: 2500
    radius: 0.5
    mass: 1
    temperature: 200
    color: steelblue
