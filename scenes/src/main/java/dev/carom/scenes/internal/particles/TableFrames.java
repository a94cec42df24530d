package dev.carom.scenes.internal.particles;

import dev.carom.internal.util.NumberText;
import it.unimi.dsi.fastutil.doubles.DoubleOpenHashSet;
import it.unimi.dsi.fastutil.doubles.DoubleSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Divides a table's rows into frames by their steps, and keeps the wanted frame. Its rows need not stand together:
 * tracking programs sort them by ball. A table with no steps is one frame.
 */
final class TableFrames {
    private final ColumnHeader header;
    private final RowParser parser;
    private final int wanted;
    private final DoubleSet steps = new DoubleOpenHashSet();
    private ParticleRows selected = new ParticleRows();

    /** The frame that was selected before, in case the last one proves to be cut short. */
    private ParticleRows previous = selected;

    private double selectedStep = Double.NaN;
    private double currentStep = Double.NaN;

    /** How many rows the current frame still lacks; NaN if the table does not say. */
    private double missingRows = Double.NaN;

    /** Whether rows were sorted or filtered, so that the end of the file says nothing of which frames are whole. */
    private boolean rearranged;

    TableFrames(ColumnHeader header, RowParser parser, int wanted) {
        this.header = header;
        this.parser = parser;
        this.wanted = wanted;
    }

    void add(List<String> row, int line) {
        enterFrame(row, line);
        missingRows--;
        if (currentStep == selectedStep) parser.add(selected, row, line);
    }

    /** Makes the row's frame the current one. */
    void enterFrame(List<String> row, int line) {
        // Adding 0 turns -0 into 0.
        double step = value(Quantity.FRAME, 0, row, line) + 0.0;
        if (step == currentStep) return;
        boolean isNew = steps.add(step);
        FileLimits.checkBalls(steps.size(), line);
        rearranged |= !isNew || missingRows > 0;
        currentStep = step;
        missingRows = value(Quantity.BALLS_IN_FRAME, Double.NaN, row, line);
        if (isNew && (wanted == Particles.LAST_FRAME ? !(step <= selectedStep) : steps.size() - 1 == wanted)) {
            selectedStep = step;
            previous = selected;
            selected = new ParticleRows();
        }
    }

    private double value(Quantity quantity, double otherwise, List<String> row, int line) {
        return header.has(quantity) ? parser.value(quantity, header.cell(quantity, row), line) : otherwise;
    }

    /** The wanted frame, once the file has ended on that line; or too soon, for that reason. */
    ParticleFrame finish(int line, @Nullable BadFileException truncation) {
        if (truncation != null && rearranged) throw truncation;
        if (steps.isEmpty() && header.has(Quantity.FRAME)) {
            throw new BadFileException(line, "the file ends before its first frame; it may have been cut short");
        }
        if (truncation == null && !rearranged && missingRows > 0) {
            truncation = new BadFileException(
                    line,
                    "the file ends " + NumberText.count((long) missingRows, "row") + " short of "
                            + header.name(Quantity.BALLS_IN_FRAME)
                            + "; drop that column if they were removed on purpose");
        }
        if (truncation == null || missingRows <= 0) {
            return new ParticleFrame(selected).selected(wanted, Math.max(1, steps.size()), truncation);
        }
        return new ParticleFrame(selectedStep == currentStep ? previous : selected)
                .selected(wanted, Math.max(0, steps.size() - 1), truncation);
    }
}
