# The piston swings, and settles where the pressure of the gas balances the force. Try --set piston.force.0=-1000
title: A piston, pushed by a constant force, rests on a warm gas
dt: 1/60

bounds:
  min: [0, 0]
  max: [100, 40]
  edges: {temperature: 25}  # the walls carry off the heat of compression

shapes:
  # Its rounded ends reach half its thickness further, to the walls.
  - {name: piston, segment: [[70, 1], [70, 39]], thickness: 2, mass: 100, slide: x, force: [-500, 0], color: silver}

fill:
  - {name: gas, count: 500, radius: 0.5, mass: 1, temperature: 25, region: {max: [69, 40]}}

view:
  size: [1280, 540]
  speed: 2
