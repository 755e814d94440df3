// The least that this stack can do: one stored counter, offline.
import Dexie from "dexie";
import { createRoot } from "react-dom/client";
import { create } from "zustand";

const database = new Dexie("counter");
database.version(1).stores({ counts: "id" });
const counts = database.table("counts");
const useCount = create(() => ({ count: 0 }));

async function add() {
  const count = useCount.getState().count + 1;
  await counts.put({ id: 1, count });
  useCount.setState({ count });
}

function Counter() {
  return (
    <button type="button" onClick={add}>
      Count {useCount((state) => state.count)}
    </button>
  );
}

counts.get(1).then((row) => {
  useCount.setState({ count: row?.count ?? 0 });
  createRoot(document.getElementById("app")).render(<Counter />);
});
