// Five thousand balls in a box, coloured by speed.
import dev.carom.*;
import dev.carom.viewer.*;

World world = World.builder().walls(0, 0, 800, 600).build();
WorldPainter painter = new WorldPainter(world);

void setup() {
  size(800, 600);
  world.fill(Fill.of(5000).radius(3).speed(100));
}

void draw() {
  world.step(1.0 / 60);
  painter.draw(g);
}
