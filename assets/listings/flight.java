import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

class Solution {
  public int[] asteroidCollision(int[] a) {  // @start
    int n = a.length;  // @length
    int[] left = IntStream.range(-1, n - 1).toArray();  // @left
    int[] right = IntStream.range(1, n + 1).toArray();  // @right
    var due = new PriorityQueue<int[]>(Arrays::compare);  // @heap
    for (int i = 0; i < n - 1; i++) {  // @scan
      if (a[i] > 0 && a[i + 1] < 0) {  // @neighbours
        due.add(new int[] {1, i});  // @plan-first
      }
    }
    while (!due.isEmpty()) {  // @next
      int t = due.peek()[0], i = due.poll()[1];  // @take
      int j = i + t;  // @partner
      int total = a[i] + a[j];  // @total
      int p = total > 0 ? i : left[i];  // @outer-left
      int q = total < 0 ? j : right[j];  // @outer-right
      if (p >= 0) {  // @has-left
        right[p] = q;  // @link-right
      }
      if (q < n) {  // @has-right
        left[q] = p;  // @link-left
      }
      if (p >= 0 && q < n && a[p] > 0 && a[q] < 0) {  // @faces
        due.add(new int[] {q - p, p});  // @plan
      }
      if (total > 0) {  // @left-wins
        a[j] = 0;  // @right-goes
      } else if (total < 0) {  // @right-wins
        a[i] = 0;  // @left-goes
      } else {
        a[i] = a[j] = 0;  // @both-go
      }
    }
    return Arrays.stream(a).filter(x -> x != 0).toArray();  // @return
  }
}
