// Hold the mouse down to pull at fifty thousand balls. Columns reach them all with no object for each.
import dev.carom.*;
import dev.carom.viewer.*;

World world = World.builder().walls(0, 0, 800, 600).drag(0.2).build();
WorldPainter painter = new WorldPainter(world);

void setup() {
  size(800, 600);
  world.fill(Fill.of(50000).radius(0.7).speed(20));
}

void draw() {
  if (mousePressed) pull(painter.worldX(mouseX), painter.worldY(mouseY));
  world.step(1.0 / 60);
  painter.draw(g);
}

void pull(double x, double y) {
  Columns balls = world.columns();
  for (int slot = 0; slot < balls.count(); slot++) {
    double dx = x - balls.x(slot);
    double dy = y - balls.y(slot);
    double strength = 5000 / (dx * dx + dy * dy + 2500);
    balls.applyForce(slot, strength * dx, strength * dy);
  }
}
