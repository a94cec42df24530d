package dev.carom.scenes.internal.particles;

import dev.carom.Edge;
import dev.carom.internal.util.NumberText;
import dev.carom.scenes.internal.text.Quotes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Reads a LAMMPS data file of atom_style sphere: a title, lines of numbers with keywords, then named sections. */
final class LammpsDataReader {
    private static final String SPHERE = "id type diameter density x y z";
    private static final ColumnHeader VELOCITY = ColumnHeader.of("id vx vy vz wx wy wz");
    private static final int MAX_LISTED_SECTIONS = 20;

    private LammpsDataReader() {}

    static ParticleFrame read(LineReader lines) throws IOException {
        double[] spans = {Double.NaN, Double.NaN, Double.NaN, Double.NaN};
        int count = -1;
        int boxLine = 0;
        int unlabelledLine = 0;
        ParticleFrame atoms = null;
        ParticleFrame velocities = null;
        List<String> skipped = new ArrayList<>();
        for (String text = lines.nextData(); text != null; text = lines.nextData()) {
            List<String> words = LineReader.words(text.replace("#", " # "));
            String line = String.join(" ", words).toLowerCase(Locale.ROOT);
            if (!Character.isLetter(text.charAt(0))) {
                if (atoms != null || !skipped.isEmpty()) continue;
                if (words.size() == 2 && line.endsWith(" atoms")) count = lines.count(words.get(0));
                if (line.endsWith(" yz") && lines.numbers(text, 1, "the tilt")[0] != 0)
                    throw lines.error(ParticleFrame.TILTED);
                if (!line.endsWith(" xhi") && !line.endsWith(" yhi")) continue;
                double[] span = lines.numbers(text, 2, "the start of a line of the box");
                System.arraycopy(span, 0, spans, line.endsWith("xhi") ? 0 : 2, 2);
                boxLine = lines.number();
            } else if (count >= 0) { // Whatever comes before the count is the title.
                if (line.equals("atoms") && !text.contains("#")) unlabelledLine = lines.number();
                if (line.equals("atoms")) atoms = readRows(lines, count, atomColumns(lines, count, text));
                else if (line.equals("velocities")) velocities = readRows(lines, count, VELOCITY);
                else if (skipped.size() < MAX_LISTED_SECTIONS) skipped.add(String.join(" ", words));
            }
        }
        if (atoms == null) throw lines.truncated("with no section named Atoms");
        if (Arrays.stream(spans).anyMatch(Double::isNaN)) {
            throw new BadFileException("there is no box; add lines such as 0 10 xlo xhi and 0 10 ylo yhi");
        }
        if (unlabelledLine > 0 && skipped.contains("Masses")) {
            throw new BadFileException(
                    unlabelledLine, "spheres have no section Masses; if these are spheres, write Atoms # sphere");
        }
        if (velocities != null) copyVelocities(atoms, velocities);
        atoms.setBounds(spans, Collections.nCopies(4, Edge.PERIODIC), boxLine);
        atoms.assume("bounds", "took the edges to be periodic, as LAMMPS does unless told");
        setSphereMasses(atoms);
        if (!skipped.isEmpty()) atoms.notes.add(FileNote.of("left out " + Quotes.brief(String.join(", ", skipped))));
        return atoms;
    }

    /** The section's heading may name the style in a comment. A row may end in three image flags. */
    private static ColumnHeader atomColumns(LineReader lines, int count, String heading) throws IOException {
        String rule = "the atom style must be sphere (" + SPHERE + "), but is %s; write a dump of these atoms instead";
        String style = heading.contains("#")
                ? heading.substring(heading.indexOf('#') + 1).strip()
                : "sphere";
        if (!style.toLowerCase(Locale.ROOT).startsWith("sphere"))
            throw lines.error(rule.formatted(Quotes.quote(style)));
        int width = lines.peek().size();
        ColumnHeader header = ColumnHeader.of(width > 7 ? SPHERE + " ix iy iz" : SPHERE);
        if (count == 0 || width == 0 || width == header.width()) return header;
        throw lines.error(rule.formatted("one with " + width + " columns"));
    }

    /** In the order of their ids. */
    private static ParticleFrame readRows(LineReader lines, int count, ColumnHeader header) throws IOException {
        ParticleFrame frame = RowParser.readCounted(lines, count, header, /* exact= */ true);
        frame.sortById();
        List<String> next = lines.peek();
        if (next.isEmpty() || Character.isLetter(next.get(0).charAt(0))) return frame;
        throw lines.error("the file says that it has " + NumberText.count(count, "atom")
                + ", but this section has more rows; mend the count");
    }

    private static void copyVelocities(ParticleFrame atoms, ParticleFrame velocities) {
        for (int row = 0; row < velocities.count(); row++) {
            if (velocities.stated(Quantity.ID, row) != atoms.stated(Quantity.ID, row)) {
                throw new BadFileException(
                        velocities.line(row), "the ids under Velocities must be those under Atoms; mend them");
            }
        }
        for (Quantity quantity : List.of(Quantity.VX, Quantity.VY, Quantity.VZ, Quantity.SPIN)) {
            atoms.setAll(quantity, row -> velocities.stated(quantity, row));
        }
    }

    /** LAMMPS does so in two dimensions too. */
    private static void setSphereMasses(ParticleFrame frame) {
        frame.setAll(Quantity.MASS, row -> {
            double radius = frame.stated(Quantity.DIAMETER, row) / 2;
            return 4 * Math.PI / 3 * radius * radius * radius * frame.stated(Quantity.DENSITY, row);
        });
        frame.assume("mass", "took each mass to be the density times the volume of a sphere");
    }
}
