import java.util.Arrays;

public class GravityBomb {
  public String[] aftermath(String[] board) {  // @start
    char[][] b = Arrays.stream(board)  // @copy
        .map(String::toCharArray).toArray(char[][]::new);
    fall(b);  // @fall
    while (!new String(b[b.length - 1]).contains(".")) {  // @full
      Arrays.fill(b[b.length - 1], '.');  // @vanish
      fall(b);  // @sink
    }
    return Arrays.stream(b)  // @return
        .map(String::new).toArray(String[]::new);
  }

  void fall(char[][] b) {
    for (int c = 0; c < b[0].length; c++) {  // @column
      int floor = b.length - 1;  // @floor
      for (int r = b.length - 1; r >= 0; r--) {  // @row
        if (b[r][c] == 'X') {  // @block
          b[r][c] = '.';  // @lift
          b[floor][c] = 'X';  // @land
          floor--;  // @raise
        }
      }
    }
  }
}
