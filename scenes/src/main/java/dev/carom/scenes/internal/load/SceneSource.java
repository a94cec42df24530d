package dev.carom.scenes.internal.load;

import dev.carom.Checkpoint;
import dev.carom.scenes.internal.yaml.Node;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What was loaded under a scene's name, before any override. */
public sealed interface SceneSource {
    /** As it was given, for messages. */
    String name();

    /** Absolute; null for a built-in scene. */
    @Nullable
    Path file();

    /** A scene file, or a particle file as the scene that it stands for. */
    record Written(String name, @Nullable Path file, Node root) implements SceneSource {}

    record Saved(String name, Path file, Checkpoint checkpoint) implements SceneSource {}
}
