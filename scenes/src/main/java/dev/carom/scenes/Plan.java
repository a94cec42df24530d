package dev.carom.scenes;

import dev.carom.World;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What a scene comes to, once it has been read with its overrides: a fresh start, or a run to resume. */
interface Plan {
    String title();

    double dt();

    ViewSettings view();

    List<String> notes();

    List<Path> inputs();

    /** The options are those that changed the scene, to be named in an error. */
    World build(Consumer<World.Builder> tuning, List<String> options);
}
