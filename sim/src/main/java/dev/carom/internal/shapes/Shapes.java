package dev.carom.internal.shapes;

import java.util.ArrayList;
import java.util.List;

/** All the shapes of a world. */
public final class Shapes {
    /** In id order. Whoever changes this list, or anything but a free body's motion and forces, calls {@link #changed}. */
    public final List<Body> bodies = new ArrayList<>();

    private boolean stale;

    public void changed() {
        stale = true;
    }
}
