/** @param {import("../../types.js").Passage} props */
export function Passage({ title, text, rows: [head, ...body] = [], map, note }) {
  return (
    <div class={map ? "passage map" : "passage"}>
      {title && <h3>{title}</h3>}
      {text && <p>{text}</p>}
      {(head || map) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so needs the keyboard
        <div class="scrolls" tabIndex={0}>
          {map && <pre>{map}</pre>}
          {head && (
            <table>
              <thead>
                <tr>
                  {head.map((label, at) =>
                    label ? (
                      <th key={at} scope="col">
                        {label}
                      </th>
                    ) : (
                      <td key={at} />
                    ),
                  )}
                </tr>
              </thead>
              <tbody>
                {body.map(([label, ...entries], row) => (
                  <tr key={row}>
                    <th scope="row">{label}</th>
                    {entries.map((entry, at) => (
                      <td key={at}>{entry}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </div>
      )}
      {note && <p class="small faint">{note}</p>}
    </div>
  );
}
