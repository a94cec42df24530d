package dev.carom.scenes.internal.yaml;

import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.text.Quotes;
import java.util.Optional;
import org.snakeyaml.engine.v2.exceptions.Mark;

/**
 * Where a node was written: in a file, or in an override.
 *
 * @param source a file's name, or the whole of an override
 * @param line from 1; 0 in an override; -1 in the scene that a particle file stands for, which has no lines
 * @param column from 1
 */
public record SourceLocation(String source, int line, int column) {
    public static SourceLocation startOf(String file) {
        return new SourceLocation(file, 1, 1);
    }

    public static SourceLocation ofOverride(String key, String value) {
        return new SourceLocation("--set " + Quotes.brief(key + "=" + value), 0, 0);
    }

    public static SourceLocation ofParticleFile(String file) {
        return new SourceLocation(file, -1, 0);
    }

    public boolean isOverride() {
        return line == 0;
    }

    /** That line and column of the same source, if it has lines. */
    SourceLocation at(int otherLine, int otherColumn) {
        return line <= 0 ? this : new SourceLocation(source, otherLine, otherColumn);
    }

    SourceLocation at(Optional<Mark> mark) {
        return mark.map(it -> at(it.getLine() + 1, it.getColumn() + 1)).orElse(this);
    }

    public SceneException error(String cause) {
        return new SceneException(this + ": " + cause);
    }

    @Override
    public String toString() {
        return line <= 0 ? source : source + ":" + line + ":" + column;
    }
}
