import type { ReactNode } from "react";
import { Stepper } from "../../ui/fields.tsx";
import { Row } from "../../ui/layout.tsx";

interface CountRowProps {
  title: string;
  detail?: string;
  value: number;
  shown?: string;
  min?: number;
  max: number;
  onChange(value: number): void;
}

/** A row of a List, for a small number that is not stored. */
export function CountRow({ title, detail, onChange, ...stepper }: CountRowProps): ReactNode {
  return (
    <Row title={title} detail={detail}>
      <Stepper label={title} {...stepper} onStep={(by) => onChange(stepper.value + by)} />
    </Row>
  );
}
