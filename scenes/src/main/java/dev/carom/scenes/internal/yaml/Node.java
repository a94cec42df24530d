package dev.carom.scenes.internal.yaml;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** A scene as written, before it is given a meaning. Nodes never change, so aliases and overrides share them. */
public sealed interface Node {
    SourceLocation place();

    /** A word or a number, kept as text: the key that it belongs to decides which it is. */
    record Scalar(SourceLocation place, String text, boolean quoted) implements Node {
        private static final Set<String> NULLS = Set.of("null", "Null", "NULL", "~");

        /** Whether nothing at all follows the key. */
        boolean isBlank() {
            return !quoted && text.isEmpty();
        }

        /** Whether it says to take the key's default. */
        public boolean isNull() {
            return !quoted && NULLS.contains(text);
        }
    }

    record Sequence(SourceLocation place, List<Node> items) implements Node {}

    /** Its entries are in the order that they were written. */
    record Mapping(SourceLocation place, Map<String, Entry> entries) implements Node {}

    /** A particle file that has been read already, in place of its name: a pipe cannot be read twice. */
    record Particles(SourceLocation place, dev.carom.scenes.internal.particles.Particles file) implements Node {}

    record Entry(SourceLocation keyPlace, Node value) {}

    /** Whether it stands for a list or a mapping with nothing in it, as when all its lines are commented out. */
    default boolean isNothing() {
        return this instanceof Scalar scalar && (scalar.isBlank() || scalar.isNull());
    }
}
