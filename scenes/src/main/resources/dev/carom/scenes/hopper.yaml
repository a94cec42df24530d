# Grains leave a hopper at a steady rate, however high they stand in it. An opening under about four balls wide clogs.
title: Grains drain from a hopper once its gate opens
dt: 1/60
gravity: [0, -10]

bounds:
  min: [0, 0]
  max: [60, 100]

material: {restitution: 0.2, friction: 0.4}

shapes:
  - {name: left, segment: [[0, 70], [26, 44]], thickness: 0.5}
  - {name: right, segment: [[60, 70], [34, 44]], thickness: 0.5}
  - {name: gate, segment: [[26, 44], [34, 44]], thickness: 0.5, color: tomato}

# In two layers, to show that the middle drains first.
fill:
  - {name: lower, count: 600, radius: [0.4, 0.6], density: 1, region: {min: [0, 70], max: [60, 85]}, color: wheat}
  - {name: upper, count: 600, radius: [0.4, 0.6], density: 1, region: {min: [0, 85], max: [60, 100]}, color: peru}

events:
  - {time: 5, remove: gate}

view:
  size: [540, 900]
  caption: The gate opens at t = 5
