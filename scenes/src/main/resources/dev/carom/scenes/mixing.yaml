# Both sides have the same pressure and temperature, so nothing flows: the gases mix by diffusion alone.
title: Two gases mix once their partition goes
dt: 1/60

bounds:
  min: [0, 0]
  max: [100, 56]

shapes:
  - {name: partition, segment: [[50%, 0], [50%, 100%]], thickness: 0.5}

fill:
  - {name: red, count: 500, temperature: 400, region: {max: [50%, 100%]}, color: tomato}
  - {name: blue, count: 500, temperature: 400, region: {min: [50%, 0]}, color: deepskyblue}

events:
  - {time: 5, remove: partition}

view:
  caption: The partition goes at t = 5
