# As crowded and as hot as gas, but 600 times as long as it is high: sorted along x, few balls are ever side by side.
# With --balls 1000 it is two diameters high, and with a million, 65.
title: A gas in a long, thin channel
dt: 1/60

bounds:
  min: [0, 0]
  max: [4000, 6.5]
  edges: {x: periodic, y: walls}  # what leaves at one end comes in at the other

fill:
  - count: 10000
    radius: 0.5
    mass: 1
    temperature: 9

view:
  size: [1280, 320]
  region: {min: [0, 0], max: [120, 6.5]}  # the whole of it would be a line
  caption: The first 3% of the channel
