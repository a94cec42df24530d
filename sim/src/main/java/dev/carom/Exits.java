package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.motion.Drift;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;

/** Puts off the work of the removing edges, so that sensors see a ball that crosses one on its way out. */
final class Exits {
    private static final Box NOWHERE = new Box().setEverything();

    private final Engine engine;
    private final Box places = new Box();
    private final Drift drift;

    Exits(Engine engine) {
        this.engine = engine;
        Space space = engine.space;
        places.set(space.x.lowExit, space.y.lowExit, space.x.highExit, space.y.highExit);
        drift = new Drift(engine.balls, engine.blocks(), space);
    }

    void close() {
        put(NOWHERE);
    }

    void open() {
        put(places);
    }

    private void put(Box box) {
        engine.space.x.lowExit = box.minX;
        engine.space.y.lowExit = box.minY;
        engine.space.x.highExit = box.maxX;
        engine.space.y.highExit = box.maxY;
    }

    void removeLeavers() {
        // Sensors may have removed balls, which leaves the blocks stale.
        engine.blocks().refresh();
        int before = engine.balls.count();
        drift.removeEscaped();
        if (engine.balls.count() < before) engine.attracting.invalidate();
    }
}
