public class GravityBomb {
    public String[] aftermath(String[] board) {
        int[] m = new int[board[0].length()];
        for (String row : board) {
            for (int c = 0; c < m.length; c++) {
                m[c] += row.charAt(c) == 'X' ? 1 : 0;
            }
        }
        int min = Arrays.stream(m).min().getAsInt();
        String[] result = new String[board.length];
        for (int r = 0; r < board.length; r++) {
            StringBuilder row = new StringBuilder();
            for (int count : m) {
                row.append(count - min >= board.length - r ? 'X' : '.');
            }
            result[r] = row.toString();
        }
        return result;
    }
}
