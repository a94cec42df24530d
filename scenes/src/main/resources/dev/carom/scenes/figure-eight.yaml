# The orbit of Moore, and of Chenciner and Montgomery. It closes after 6.32591398.
title: Three equal stars chase each other round a figure of eight
dt: 1/1000

attraction: {G: 1}
collisions: none

balls:
  - {at: [0.97000436, -0.24308753], velocity: [0.466203685, 0.43236573], radius: 0.04, color: tomato}
  - {at: [-0.97000436, 0.24308753], velocity: [0.466203685, 0.43236573], radius: 0.04, color: gold}
  - {at: [0, 0], velocity: [-0.93240737, -0.86473146], radius: 0.04, color: deepskyblue}

view:
  region: {min: [-1.3, -0.5], max: [1.3, 0.5]}
  trails: 2000
