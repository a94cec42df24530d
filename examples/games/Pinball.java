import dev.carom.Ball;
import dev.carom.Impacts;
import dev.carom.Link;
import dev.carom.Shape;
import dev.carom.World;
import dev.carom.scenes.Scene;
import dev.carom.viewer.Controls;
import dev.carom.viewer.Viewer;
import java.awt.event.KeyEvent;
import java.util.Map;

/** The built-in pinball table, with its flippers on the arrow keys and its plunger on the space bar. */
public final class Pinball {
    private static final Map<String, Integer> POINTS = Map.of("pink", 100, "gold", 250, "mint", 50);
    private static final int BALLS = 3;
    private static final double FLIPPER_SPIN = 16;
    private static final double FLIPPER_TORQUE = 100_000;

    private final World world;
    private int score;
    private int ballsLeft = BALLS;

    private Pinball(World world, Controls controls) {
        this.world = world;
        world.removeNamed("plunger");
        takeFlipper(controls, "left", KeyEvent.VK_LEFT, FLIPPER_SPIN);
        takeFlipper(controls, "right", KeyEvent.VK_RIGHT, -FLIPPER_SPIN);
        controls.onKeyPress(KeyEvent.VK_SPACE, this::launch);
        controls.onClick(unused -> launch());
        controls.caption(this::caption);
        world.recordImpacts(true);
        world.onStep((unused, dt) -> addScore());
    }

    /** Opens the table in a window. */
    public static void main(String[] arguments) {
        Viewer.play(Scene.load("pinball").with("title", "Pinball"), Pinball::new)
                .await();
    }

    /** Its motor presses it against one of its limits or the other. */
    private void takeFlipper(Controls controls, String side, int key, double up) {
        world.removeNamed(side + "_crank");
        Link pivot = world.link(side).orElseThrow();
        pivot.setMotor(-up, FLIPPER_TORQUE);
        controls.onKeyPress(key, () -> pivot.setMotor(up, FLIPPER_TORQUE));
        controls.onKeyRelease(key, () -> pivot.setMotor(-up, FLIPPER_TORQUE));
    }

    private void launch() {
        // A ball that has fallen back into the lane is launched again, free.
        for (Ball fallen : world.ballsInBox(45, 0, 47, 6)) fallen.setVelocity(0, 78);
        if (world.count() > 0) return;
        if (ballsLeft == 0) {
            ballsLeft = BALLS;
            score = 0;
        }
        ballsLeft--;
        double speed = 77 + 3 * Math.random(); // Any faster, and it follows the arch past the bumpers.
        world.add(Ball.at(46, 4).velocity(0, speed).radius(1.1).restitution(0.5).color(0xffffff));
    }

    private void addScore() {
        Impacts impacts = world.impacts();
        for (int i = 0; i < impacts.count(); i++) {
            Shape hit = impacts.shape(i);
            if (hit != null) score += POINTS.getOrDefault(hit.name().orElse(""), 0);
        }
    }

    private String caption() {
        if (world.count() > 0) return score + " points";
        if (ballsLeft == 0) return "Game over: " + score + " points. Space plays again";
        return score + " points. Space launches, and the arrows flip. Balls left: " + ballsLeft;
    }
}
