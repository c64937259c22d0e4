import java.util.Arrays;

public class GravityBomb {
  public String[] aftermath(String[] b) {  // @start
    int rows = b.length, cols = b[0].length();  // @sides
    int[] m = new int[cols];  // @zero
    for (int c = 0; c < cols; c++) {  // @column
      for (int r = 0; r < rows; r++) {  // @row
        if (b[r].charAt(c) == 'X') {  // @block
          m[c]++;  // @count
        }
      }
    }
    int min = m[0];  // @first
    for (int c = 1; c < cols; c++) {  // @other
      if (m[c] < min) {  // @less
        min = m[c];  // @least
      }
    }
    for (int c = 0; c < cols; c++) {  // @each
      m[c] -= min;  // @subtract
    }
    char[][] out = new char[rows][];
    Arrays.setAll(out, r -> ".".repeat(cols).toCharArray());  // @blank
    for (int c = 0; c < cols; c++) {  // @rebuild
      for (int k = 0; k < m[c]; k++) {  // @level
        out[rows - 1 - k][c] = 'X';  // @place
      }
    }
    return Arrays.stream(out)  // @return
        .map(String::new).toArray(String[]::new);
  }
}
