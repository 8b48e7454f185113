package dev.jllc.benchmarks;

import com.google.common.xml.XmlEscapers;
import com.google.errorprone.annotations.FormatMethod;
import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Compile time against module size, on logarithmic axes, as SVG. */
final class Plot {
  record Point(String module, double kilobytes, double milliseconds) {}

  record Series(String name, List<Point> points) {}

  /** The powers of ten from {@code lowest} to {@code highest}, between two pixels. */
  private record Axis(int lowest, int highest, int start, int end) {
    static Axis around(List<Series> all, ToDoubleFunction<Point> value, int start, int end) {
      DoubleSummaryStatistics powers =
          all.stream()
              .flatMap(series -> series.points().stream())
              .mapToDouble(value)
              .map(Math::log10)
              .summaryStatistics();
      return new Axis(
          (int) Math.floor(powers.getMin()), (int) Math.floor(powers.getMax()) + 1, start, end);
    }

    double pixel(double power) {
      return start + (end - start) * (power - lowest) / (highest - lowest);
    }
  }

  private static final int LEFT = 70;
  private static final int RIGHT = 620;
  private static final int TOP = 20;
  private static final int BOTTOM = 340;
  private static final List<String> COLORS = List.of("#d55e00", "#0072b2");

  private final StringBuilder svg = new StringBuilder();
  private final Axis x;
  private final Axis y;

  private Plot(List<Series> all) {
    x = Axis.around(all, Point::kilobytes, LEFT, RIGHT);
    y = Axis.around(all, Point::milliseconds, BOTTOM, TOP);
  }

  /** For one or two series of positive values. */
  static String svg(List<Series> all) {
    Plot plot = new Plot(all);
    plot.drawAxes();
    for (int i = 0; i < all.size(); i++) {
      plot.draw(all.get(i), COLORS.get(i), TOP + 24 + 20 * i);
    }
    return """
        <svg xmlns="http://www.w3.org/2000/svg" width="640" height="390" viewBox="0 0 640 390"
             font-family="sans-serif" font-size="13">
        <rect width="640" height="390" fill="white"/>
        %s</svg>
        """
        .formatted(plot.svg);
  }

  private void drawAxes() {
    for (int power = x.lowest(); power <= x.highest(); power++) {
      add("<path d='M%.1f %dV%d' stroke='#ddd'/>", x.pixel(power), TOP, BOTTOM);
      add(
          "<text x='%.1f' y='%d' text-anchor='middle'>%s</text>",
          x.pixel(power), BOTTOM + 18, label(power));
    }
    for (int power = y.lowest(); power <= y.highest(); power++) {
      add("<path d='M%d %.1fH%d' stroke='#ddd'/>", LEFT, y.pixel(power), RIGHT);
      add(
          "<text x='%d' y='%.1f' text-anchor='end'>%s</text>",
          LEFT - 8, y.pixel(power) + 4, label(power));
    }
    add(
        "<text x='%d' y='%d' text-anchor='middle'>LLVM IR, KB</text>",
        (LEFT + RIGHT) / 2, BOTTOM + 40);
    add(
        "<text transform='translate(20 %d) rotate(-90)' text-anchor='middle'>compile time, ms</text>",
        (TOP + BOTTOM) / 2);
  }

  private void draw(Series series, String color, int legendLine) {
    add("<g fill='%s'>", color);
    add("<text x='%d' y='%d' font-weight='bold'>%s</text>", LEFT + 14, legendLine, series.name());
    for (Point point : series.points()) {
      add(
          "<circle cx='%.1f' cy='%.1f' r='4'><title>%s</title></circle>",
          x.pixel(Math.log10(point.kilobytes())),
          y.pixel(Math.log10(point.milliseconds())),
          XmlEscapers.xmlContentEscaper().escape(point.module()));
    }
    add("</g>");
  }

  private static String label(int power) {
    return BigDecimal.ONE.scaleByPowerOfTen(power).toPlainString();
  }

  @FormatMethod
  private void add(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }
}
