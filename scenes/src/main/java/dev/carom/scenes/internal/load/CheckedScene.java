package dev.carom.scenes.internal.load;

import dev.carom.World;
import dev.carom.scenes.ViewSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What a scene comes to, once it has been read with its overrides: a fresh start, or a run to resume. */
public interface CheckedScene {
    String title();

    double dt();

    ViewSettings view();

    List<String> notes();

    List<Path> inputs();

    /** The options are those that changed the scene, to be named in an error. */
    World build(Consumer<World.Builder> tuning, List<String> options);
}
