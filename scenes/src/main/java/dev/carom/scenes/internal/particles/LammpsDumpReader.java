package dev.carom.scenes.internal.particles;

import dev.carom.Edge;
import dev.carom.scenes.internal.text.Quotes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads a frame of a LAMMPS text dump: items that each start with a line "ITEM: ...", of which ATOMS is the last. */
final class LammpsDumpReader {
    static final String ITEM = "ITEM:";

    private static final int UNSTATED = -1;

    private final LineReader lines;
    private final DecimalParser decimals;
    private final double[] spans = new double[4];
    private final List<Edge> edges = new ArrayList<>();
    private int count = UNSTATED;
    private int boxLine = UNSTATED;
    private boolean shrinkWrapped;
    private boolean edgesStated;

    private LammpsDumpReader(LineReader lines, DecimalParser decimals) {
        this.lines = lines;
        this.decimals = decimals;
    }

    static ParticleFrame read(LineReader lines, DecimalParser decimals) throws IOException {
        return new LammpsDumpReader(lines, decimals).frame();
    }

    static boolean isItem(String text) {
        return text.stripLeading().regionMatches(true, 0, ITEM, 0, ITEM.length());
    }

    private ParticleFrame frame() throws IOException {
        while (true) {
            String text = lines.require("ITEM: ATOMS");
            if (!isItem(text)) continue;
            List<String> words = LineReader.words(text.substring(ITEM.length()));
            String item = String.join(" ", words).toLowerCase(Locale.ROOT);
            if (item.equals("number of atoms")) count = lines.count(lines.require("the number of atoms"));
            if (item.startsWith("box bounds")) box(LineReader.words(item));
            if (item.equals("atoms") || item.startsWith("atoms ")) return atoms(words.subList(1, words.size()));
        }
    }

    private void box(List<String> words) throws IOException {
        boxLine = lines.number();
        if (words.contains("abc")) throw ParticleFrame.tilted(lines);
        List<String> flags =
                words.stream().filter(word -> word.matches("[pfsm]{2}")).toList();
        edgesStated = flags.size() >= 2;
        String letters = edgesStated ? flags.get(0) + flags.get(1) : "pppp";
        shrinkWrapped = letters.equals("ssss");
        edges.clear();
        letters.chars()
                .forEach(letter -> edges.add(letter == 'p' ? Edge.PERIODIC : letter == 'f' ? Edge.WALL : Edge.OPEN));
        int width = words.contains("xy") ? 3 : 2;
        for (int axis = 0; axis < 2; axis++) {
            double[] span =
                    ParticleFrame.numbers(lines.require("the box"), width, "a line of the box", lines, decimals);
            if (width == 3 && span[2] != 0) throw ParticleFrame.tilted(lines);
            System.arraycopy(span, 0, spans, 2 * axis, 2);
        }
    }

    private ParticleFrame atoms(List<String> names) throws IOException {
        if (count == UNSTATED) throw lines.error("ITEM: NUMBER OF ATOMS must come before the atoms; add it");
        if (boxLine == UNSTATED) throw lines.error("ITEM: BOX BOUNDS must come before the atoms; add it");
        ColumnHeader header = new ColumnHeader(names).checked(lines.number());
        ParticleFrame frame = new ParticleFrame(RowParser.readCounted(lines, count, header, decimals, true));
        String next = lines.nextFilled();
        lines.putBack();
        if (next != null && !isItem(next)) {
            throw lines.error("the frame says that it has " + FileNote.count(count, "atom") + ", but goes on with "
                    + Quotes.quote(next) + "; mend the count, or drop the line");
        }
        unscale(frame.rows, header, Quantity.X, spans[0], spans[1]);
        unscale(frame.rows, header, Quantity.Y, spans[2], spans[3]);
        if (!shrinkWrapped) frame.setBounds(spans, edges, boxLine);
        if (!edgesStated) frame.notes.add(FileNote.assumed("bounds", "the edges were taken to be periodic"));
        header.ignored().ifPresent(frame.notes::add);
        return frame;
    }

    /** The columns xs and xsu run from 0 to 1 across the box. */
    private static void unscale(ParticleRows rows, ColumnHeader header, Quantity axis, double low, double high) {
        if (!header.name(axis).matches("(?i).su?")) return;
        rows.setAll(axis, row -> low + rows.get(axis, row) * (high - low));
    }
}
